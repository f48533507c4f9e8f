PAD = "123 456 789 *0#"
GO = (-4, -1, 1, 4)
def solution(broken, keys):
    wall = set(" " + broken)
    ok = {i for i in range(15)
                if PAD[i] not in wall}
    seen, total = {12}, 0
    for k in map(PAD.find, keys):
        while k not in seen:
            seen |= ok & {a + s
                for a in seen for s in GO}
            total += 1
        seen = {k}
    return total
