found = 0
for n in range(100, 12000):
    digits = f"{n}"
    total = 0
    for digit in digits:
        total += int(digit) ** len(digits)
    if total == n:
        found += 1
print(found)
