package dev.bustle.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.bustle.testing.Places;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** Doclint's own check would also want a tag for every parameter and result. */
class JavadocTest {
  private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");

  private final List<String> bare = new ArrayList<>();
  private int seen;

  @Test
  void everythingExportedHasAComment() throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
      var sources = files.getJavaFileObjectsFromPaths(exportedSources());
      JavacTask task = (JavacTask) compiler.getTask(null, files, null, null, null, sources);
      for (CompilationUnitTree unit : task.parse()) {
        for (Tree type : unit.getTypeDecls()) {
          visit(Trees.instance(task), new TreePath(new TreePath(unit), type), "");
        }
      }
    }
    assertThat(seen).isGreaterThan(1000);
    assertThat(bare).isEmpty();
  }

  private void visit(Trees trees, TreePath path, String owner) {
    Tree tree = path.getLeaf();
    if (tree instanceof ClassTree type && needsComment(path, type.getModifiers())) {
      String name = owner + type.getSimpleName();
      note(trees, path, name);
      type.getMembers().forEach(member -> visit(trees, new TreePath(path, member), name + "."));
    } else if (tree instanceof MethodTree method && needsComment(path, method.getModifiers())) {
      note(trees, path, owner + method.getName() + "(" + method.getParameters() + ")");
    } else if (tree instanceof VariableTree field && needsComment(path, field.getModifiers())) {
      note(trees, path, owner + field.getName());
    }
  }

  private void note(Trees trees, TreePath path, String name) {
    seen++;
    if (trees.getDocComment(path) == null) {
      bare.add(name);
    }
  }

  private static boolean needsComment(TreePath path, ModifiersTree modifiers) {
    Tree.Kind owner = path.getParentPath().getLeaf().getKind();
    boolean inInterface = owner == Tree.Kind.INTERFACE || owner == Tree.Kind.ANNOTATION_TYPE;
    return !modifiers.getAnnotations().toString().contains("@Override")
        && (modifiers.getFlags().contains(Modifier.PUBLIC)
            || (inInterface && !modifiers.getFlags().contains(Modifier.PRIVATE)));
  }

  private static List<Path> exportedSources() throws IOException {
    List<Path> sources = new ArrayList<>();
    for (Path module : list(Places.projectFile("java-api"))) {
      Path root = module.resolve("src/main/java");
      Path descriptor = root.resolve("module-info.java");
      Matcher export = EXPORT.matcher(Files.exists(descriptor) ? Files.readString(descriptor) : "");
      while (export.find()) {
        sources.addAll(list(root.resolve(export.group(1).replace('.', '/'))));
      }
    }
    return sources.stream().filter(Files::isRegularFile).toList();
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }
}
