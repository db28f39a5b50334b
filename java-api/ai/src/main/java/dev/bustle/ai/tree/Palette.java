package dev.bustle.ai.tree;

import dev.bustle.ai.Key;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Describes the user's leaves to an editor, as a TreeNodesModel. */
public final class Palette {
  private static final Map<Class<?>, String> TYPES =
      Map.of(
          Float.class,
          "float",
          Integer.class,
          "int",
          Boolean.class,
          "bool",
          String.class,
          "std::string");

  private Palette() {}

  public static String of(List<Spec> leaves) {
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartElement("root");
      xml.writeAttribute("BTCPP_format", "4");
      xml.writeStartElement("TreeNodesModel");
      model(xml, "Control", "RandomChild", List.of());
      model(xml, "Decorator", "Cooldown", List.of(Key.ofInt("msec")));
      for (Spec leaf : leaves) {
        model(xml, leaf.kind.isCondition() ? "Condition" : "Action", leaf.name, leaf.keys);
      }
      xml.writeCharacters("\n");
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  private static void model(XMLStreamWriter xml, String tag, String id, List<Key<?>> keys)
      throws XMLStreamException {
    xml.writeCharacters("\n  ");
    xml.writeStartElement(tag);
    xml.writeAttribute("ID", id);
    for (Key<?> key : keys) {
      xml.writeEmptyElement(tag.equals("Action") ? "inout_port" : "input_port");
      xml.writeAttribute("name", key.name());
      xml.writeAttribute("type", TYPES.getOrDefault(key.type(), "Entity"));
    }
    xml.writeEndElement();
  }
}
