import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;

/** Gives bytes as a pipe would: no read goes past the end of a chunk. The sizes repeat. */
final class ChunkedStream extends InputStream {
  private final ByteArrayInputStream bytes;
  private final List<Integer> sizes;
  private int chunk;
  private int leftInChunk;

  ChunkedStream(byte[] bytes, List<Integer> sizes) {
    if (sizes.isEmpty() || sizes.stream().anyMatch(size -> size < 1)) {
      throw new Unsupported("a stream's chunks hold at least one byte each");
    }
    this.bytes = new ByteArrayInputStream(bytes);
    this.sizes = sizes;
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) {
    if (leftInChunk == 0) {
      leftInChunk = sizes.get(chunk++ % sizes.size());
    }
    int count = bytes.read(buffer, offset, Math.min(length, leftInChunk));
    leftInChunk -= Math.max(count, 0);
    return count;
  }
}
