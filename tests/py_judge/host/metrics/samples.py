"""Source with many kinds of declaration in it."""

JAVA = """\
package shop;
import java.util.*;
@SuppressWarnings({"a", "b"})
public final class Till<T extends Comparable<T>> implements Runnable {
    static { load(); }
    private final Runnable hook = new Runnable() { public void run() {} };
    @Inject(name = "x") Till(int size) throws IOException { this.size = size; }
    enum Coin { ONE(1) { int worth() { return 1; } }, TWO(2); Coin(int n) {} }
    interface Rule { boolean holds(); default boolean fails() { return !holds(); } }
    record Pair(int a, int b) { Pair { check(a); } }
    @interface Tag { String[] names() default {"a"}; }
    public <U> List<U>[] sorted(List<? super U> all) { all.sort((a, b) -> 0); }
}"""

MODULA_2 = """\
IMPLEMENTATION MODULE Shapes;
FROM InOut IMPORT WriteLn;
TYPE Shape = RECORD
       CASE round: BOOLEAN OF TRUE: r: REAL | FALSE: box: RECORD w, h: REAL END END
     END;
     Visitor = PROCEDURE (Shape): BOOLEAN;
PROCEDURE Later(n: INTEGER); FORWARD;
PROCEDURE Outer(VAR s: Shape; visit: Visitor): REAL;
  PROCEDURE Inner;
  BEGIN IF s.round THEN WriteLn END
  END Inner;
BEGIN Inner; RETURN 0.0
END Outer;
MODULE Local; EXPORT n; VAR n: INTEGER; BEGIN n := 0 END Local;
END Shapes."""
