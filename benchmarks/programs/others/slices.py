t = "abcdefghijklmnopqrstuvwxyz"
c = 0
for n in range(40000):
    k = n % 20
    if t[k : k + 3] == "def":
        c += 1
print(c)
