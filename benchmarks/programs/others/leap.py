def is_leap(year):
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


days = 0
for y in range(1, 90000):
    if is_leap(y):
        days += 366
    else:
        days += 365
print(days)
