import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The way that reads each column alone, and puts them side by side. */
final class EachColumn {
  /** The file is parsed once for each column. */
  private static final int MOST_COLUMNS = 64;

  interface Selection {
    List<? extends Object[]> rows(int column) throws Exception;
  }

  private EachColumn() {}

  static List<List<Object>> read(int width, Selection selection) throws Exception {
    Unsupported.when(width > MOST_COLUMNS, "too many columns to read each alone");
    var rows = new ArrayList<List<Object>>();
    for (int column = 0; column < width; column++) {
      int row = 0;
      for (Object[] selected : selection.rows(column)) {
        if (row == rows.size()) {
          rows.add(new ArrayList<>(width));
        }
        rows.get(row++).addAll(Arrays.asList(selected));
      }
    }
    return rows;
  }

  /** The same as source. The selection reads the int "column" into a list of arrays, "selected". */
  static void spell(Code code, String width, Runnable selection) {
    code.add(
        "for (int column = 0, first = %s.size(); column < %s; column++) {", code.result(), width);
    selection.run();
    code.add(
        """
          for (int i = first; i < first + selected.size(); i++) {
            if (i == %1$s.size()) %1$s.add(new Object[0]);
            %1$s.set(i, Stream.of(%1$s.get(i), selected.get(i - first)).flatMap(Arrays::stream).toArray());
          }
        }
        """,
        code.result());
  }
}
