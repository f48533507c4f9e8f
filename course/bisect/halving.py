def clicks_of(number):
    clicks = 0
    for digit in number:
        if digit == "0":
            clicks += 10
        else:
            clicks += int(digit)
    return clicks


def times_of(phones):
    times = []
    for number in phones:
        times.append(clicks_of(number))
    return times


def calls_by(times, clicks):
    calls = 0
    for time in times:
        calls += clicks // time
    return calls


def solution(phones, n):
    times = times_of(phones)
    low = 1
    high = min(times) * n
    while low < high:
        mid = (low + high) // 2
        calls = calls_by(times, mid)
        if calls >= n:
            high = mid
        else:
            low = mid + 1
    return low
