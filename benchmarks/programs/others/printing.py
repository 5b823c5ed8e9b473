for n in range(1, 40000):
    if n % 15 == 0:
        print("FizzBuzz")
    else:
        print(n)
