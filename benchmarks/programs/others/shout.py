c = 0
for n in range(40000):
    w = f"ab{n}".upper()
    if w[0] == "A":
        c += len(w)
print(c)
