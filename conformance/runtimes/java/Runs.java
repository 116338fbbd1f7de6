import java.util.ArrayList;
import java.util.List;

/** Finds what repeats in a sequence, so that a large input has a short literal. */
final class Runs {
  /** The items from {@code start} up to {@code end}, so many times. */
  record Run(int start, int end, int times) {
    int length() {
      return (end - start) * times;
    }
  }

  private static final int LONGEST_UNIT = 1 << 15;

  /** Each takes a character at least, and a script has at most 6 KB. */
  private static final int MOST_PLAIN_ITEMS = 6 * 1024;

  private Runs() {}

  /** Tiles the items. A repeat that spares fewer than {@code worth} of them is left plain. */
  static List<Run> of(int[] items, int worth) {
    var runs = new ArrayList<Run>();
    int plainFrom = 0;
    int plainItems = 0;
    for (int at = 0; at < items.length; ) {
      Run run = longest(items, at, worth);
      if (run.times() == 1) {
        Unsupported.when(++plainItems > MOST_PLAIN_ITEMS, "the input has no short literal");
        at++;
        continue;
      }
      if (plainFrom < at) {
        runs.add(new Run(plainFrom, at, 1));
      }
      runs.add(run);
      at += run.length();
      plainFrom = at;
    }
    if (plainFrom < items.length) {
      runs.add(new Run(plainFrom, items.length, 1));
    }
    return runs;
  }

  private static Run longest(int[] items, int start, int worth) {
    var best = new Run(start, start + 1, 1);
    int most = Math.min(LONGEST_UNIT, (items.length - start) / 2);
    for (int unit = 1; unit <= most; unit++) {
      int spared = 0;
      while (start + unit + spared < items.length
          && items[start + spared] == items[start + unit + spared]) {
        spared++;
      }
      if (spared / unit * unit >= worth) {
        best = new Run(start, start + unit, 1 + spared / unit);
        unit = best.length(); // A unit that lies within this run would only find it again.
      }
    }
    return best;
  }
}
