text = "(()[()]([]))[[()()]](())"
good = 0
for _ in range(3000):
    waiting = []
    for letter in text:
        if letter == "(" or letter == "[":
            waiting.append(letter)
        else:
            waiting.pop()
    if len(waiting) == 0:
        good += 1
print(good)
