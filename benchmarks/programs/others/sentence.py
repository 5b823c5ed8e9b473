t = "one two three four five six seven"
c = 0
for _ in range(8000):
    for w in t.split(" "):
        if len(w) > 3:
            c += 1
print(c)
