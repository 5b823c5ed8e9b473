top = 60000
marks = []
for _ in range(top + 1):
    marks.append(True)
found = 0
for n in range(2, top + 1):
    if marks[n]:
        found += 1
        m = n * 2
        while m <= top:
            marks[m] = False
            m += n
print(found)
