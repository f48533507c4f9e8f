def solution(pad, numbers, hand):
	left = pad.index('*')
	right = pad.index('#')
	result = ""
	for num in numbers:
		i = pad.index(num)
		a = abs(i // 3 - left // 3) + abs(i % 3 - left % 3)
		b = abs(i // 3 - right // 3) + abs(i % 3 - right % 3)
		if i % 3 == 0:
			isLeft = True
		elif i % 3 == 2:
			isLeft = False
		elif a == b:
			isLeft = hand == "left"
		else:
			isLeft = a < b
		if isLeft:
			left = i
			result += "L"
		else:
			right = i
			result += "R"
	return result
