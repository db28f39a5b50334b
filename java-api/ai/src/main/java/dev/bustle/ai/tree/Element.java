package dev.bustle.ai.tree;

import dev.bustle.ai.common.Place;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** An element of XML that knows its line. */
record Element(String tag, Map<String, String> attributes, List<Element> children, Place place) {
  /** Refuses a DOCTYPE before reading any of it, so no entity is ever fetched or expanded. */
  static Element parse(String xml, Place source) {
    // As BehaviorTree.CPP does, allow blank lines before the declaration.
    String text = xml.stripLeading();
    String blank = xml.substring(0, xml.length() - text.length());
    int skipped = (int) (blank + ".").lines().count() - 1;
    Collector collector = new Collector(source, skipped);
    try {
      SAXParser parser = SAXParserFactory.newDefaultInstance().newSAXParser();
      parser.setProperty("http://xml.org/sax/properties/lexical-handler", collector);
      parser.parse(new InputSource(new StringReader(text)), collector);
    } catch (SAXParseException e) {
      throw source
          .atLine(e.getLineNumber() + skipped)
          .fault("The XML is not well formed, so correct it here. " + e.getMessage());
    } catch (SAXException | IOException | ParserConfigurationException e) {
      throw source.fault("It cannot be read as XML (" + e.getMessage() + "). Correct it.");
    }
    return collector.document.get(0);
  }

  String required(String attribute) {
    String value = attributes.getOrDefault(attribute, "").strip();
    if (value.isEmpty()) {
      throw place.fault(
          Place.quote(tag) + " has no " + attribute + ". Add " + attribute + "=\"...\".");
    }
    return value;
  }

  private static final class Collector extends DefaultHandler2 {
    final List<Element> document = new ArrayList<>();
    private final Deque<List<Element>> open = new ArrayDeque<>(List.of(document));
    private final Place source;
    private final int skipped;
    private @Nullable Locator locator;

    Collector(Place source, int skipped) {
      this.source = source;
      this.skipped = skipped;
    }

    @Override
    public void setDocumentLocator(Locator locator) {
      this.locator = locator;
    }

    @Override
    public void startDTD(String name, String publicId, String systemId) {
      throw here().fault("A tree may have no DOCTYPE or entities. Remove them.");
    }

    @Override
    public void startElement(String uri, String localName, String tag, Attributes given) {
      // The root and the BehaviorTree element are no nodes.
      TreeCompiler.checkDepth(open.size() - 2, here());
      Map<String, String> attributes = new LinkedHashMap<>();
      for (int i = 0; i < given.getLength(); i++) {
        attributes.put(given.getQName(i), given.getValue(i));
      }
      Element element = new Element(tag, attributes, new ArrayList<>(), here());
      open.getFirst().add(element);
      open.push(element.children());
    }

    @Override
    public void endElement(String uri, String localName, String tag) {
      open.pop();
    }

    private Place here() {
      return source.atLine(Objects.requireNonNull(locator).getLineNumber() + skipped);
    }
  }
}
