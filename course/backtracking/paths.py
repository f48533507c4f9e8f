PHONE = "123456789*0#"


def sum_of(path):
    return sum(int(key) for key in path)


def near(pad, key):
    at = pad.index(key)
    found = []
    for to in range(12):
        rows = abs(at // 3 - to // 3)
        cols = abs(at % 3 - to % 3)
        if max(rows, cols) == 1 and pad[to].isdigit():
            found.append(pad[to])
    return found


def grow(pad, path, total):
    so_far = sum_of(path)
    if so_far > total:
        return 0
    count = 0
    if so_far == total:
        count += 1
    last = path[-1]
    for key in near(pad, last):
        if key not in path:
            count += grow(
                pad, path + key, total)
    return count


def solution(pad, total):
    count = 0
    for key in "0123456789":
        count += grow(pad, key, total)
    return count
