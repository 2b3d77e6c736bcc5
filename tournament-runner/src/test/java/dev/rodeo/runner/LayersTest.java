package dev.rodeo.runner;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class LayersTest {
  private static final JavaClasses ALL =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.rodeo");

  @Test
  void packagesDependOneWay() {
    slices().matching("dev.rodeo.(**)").should().beFreeOfCycles().check(ALL);
  }

  @Test
  void spiStandsAlone() {
    classes()
        .that()
        .resideInAnyPackage("dev.rodeo.spi", "dev.rodeo.engine.text")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "dev.rodeo.spi", "dev.rodeo.engine.text", "java..", "org.jspecify..", "")
        .check(ALL);
  }

  @Test
  void refereeDoesNoInputOrOutput() {
    classes()
        .that()
        .resideInAPackage("dev.rodeo.engine.referee")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "dev.rodeo.engine.referee",
            "dev.rodeo.spi",
            "java.lang..",
            "java.util..",
            "org.jspecify..",
            "")
        .check(ALL);
  }

  @Test
  void runnerDoesNotKnowTheBundledBots() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.rodeo.bots..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.rodeo.bots..")
        .check(ALL);
  }

  @Test
  void batchesKnowNothingOfTheCommandLineTheStoreOrLogback() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "..runner.batch", "..runner.tournament", "..runner.schedule", "..runner.isolation")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "..runner.cli..", "..runner.store", "..runner.results", "..runner.export")
        .check(ALL);
  }

  @Test
  void eachLibraryStaysInItsPackage() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..runner.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("picocli..", "ch.qos.logback..")
        .check(ALL);
    noClasses()
        .that()
        .resideOutsideOfPackage("..runner.store")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.sql..", "org.sqlite..")
        .check(ALL);
  }

  @Test
  void noStaticFieldChanges() {
    fields().that().areStatic().should().beFinal().check(ALL);
  }
}
