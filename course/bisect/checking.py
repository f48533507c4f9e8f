def clicks_of(digit):
    if digit == "0":
        return 10
    return int(digit)


def is_enough(phones, clicks, n):
    calls = 0
    for number in phones:
        time = 0
        for digit in number:
            time += clicks_of(digit)
        calls += clicks // time
    return calls >= n


def fastest_of(phones):
    times = []
    for number in phones:
        each = map(clicks_of, number)
        times.append(sum(each))
    return min(times)


def solution(phones, n):
    low = 1
    high = fastest_of(phones) * n
    while low < high:
        mid = (low + high) // 2
        if is_enough(phones, mid, n):
            high = mid
        else:
            low = mid + 1
    return low
