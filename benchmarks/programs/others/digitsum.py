c = 0
for n in range(10000):
    t = f"{n}"
    for i in range(len(t)):
        c += int(t[i])
print(c)
