import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** The version that a loaded library's jar declares. */
final class Version {
  private Version() {}

  static String of(Class<?> library) throws IOException {
    var location = library.getProtectionDomain().getCodeSource().getLocation();
    Path path = Path.of(URI.create(location.toString()));
    try (var jar = new JarFile(path.toFile())) {
      var manifest = Optional.ofNullable(jar.getManifest()).map(Manifest::getMainAttributes);
      return manifest
          .map(attributes -> attributes.getValue("Implementation-Version"))
          .or(() -> manifest.map(attributes -> attributes.getValue("Bundle-Version")))
          .or(() -> ofModule(path))
          .orElse("unknown");
    }
  }

  private static Optional<String> ofModule(Path jar) {
    return ModuleFinder.of(jar).findAll().stream()
        .findFirst()
        .flatMap(module -> module.descriptor().rawVersion());
  }
}
