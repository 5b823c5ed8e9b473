line = "the cat sat on the mat with the hat"
n = 0
for _ in range(25000):
    clean = line.replace("at", "**")
    n += clean.count("*")
print(n)
