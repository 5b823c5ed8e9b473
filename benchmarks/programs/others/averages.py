marks = [4, 7, 9, 3, 8, 6, 10]
above = 0
for extra in range(12000):
    mean = (sum(marks) + extra % 10) / 8
    for mark in marks:
        if mark > mean:
            above += 1
print(above)
