def solution(numbers, hand):
    answer = ''
    pos = {1: (0, 0), 2: (0, 1), 3: (0, 2), 4: (1, 0), 5: (1, 1), 6: (1, 2),
           7: (2, 0), 8: (2, 1), 9: (2, 2), 0: (3, 1)}
    left = (3, 0)
    right = (3, 2)
    for n in numbers:
        if n in [1, 4, 7]:
            use = 'L'
        elif n in [3, 6, 9]:
            use = 'R'
        else:
            dl = (pos[n][0] - left[0]) ** 2 + (pos[n][1] - left[1]) ** 2
            dr = (pos[n][0] - right[0]) ** 2 + (pos[n][1] - right[1]) ** 2
            print(n, dl, dr)
            if dl < dr or (dl == dr and hand == 'left'):
                use = 'L'
            else:
                use = 'R'
        if use == 'L':
            left = pos[n]
        else:
            right = pos[n]
        answer += use
    return answer

print(solution([1, 3, 4, 5, 8, 2, 1, 4, 5, 9, 5], "right"))
