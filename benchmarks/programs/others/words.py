words = []
for n in range(20000):
    words.append(f"w{n % 97}")
same = 0
for _ in range(5):
    for word in words:
        if word == "w5":
            same += 1
print(same)
