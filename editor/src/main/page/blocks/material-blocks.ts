// The blocks that know today's materials: the top block, and the one that names a material.
import { Blocks, FieldDropdown, FieldTextInput, utils } from "blockly/core";
import type { BlockSvg, MenuOption } from "blockly/core";
import { objection } from "../model/edits";
import { EMPTY, TOP_BLOCK, coloursOf, nameOf } from "../model/material";
import { shadeOf } from "../model/palette";
import type { Store } from "../model/store";
import { make, swatch } from "../ui/dom";
import { toast } from "../ui/toast";
import { ColourField } from "./colour-field";
import { VALUE } from "./definitions";

const LONGEST_SHOWN = 24;

/** A menu of materials. Its value is a key, and its text and dot are looked up when it is drawn. */
class MaterialField extends FieldDropdown {
  private dot?: SVGTSpanElement;

  constructor(private readonly store: Store) {
    super(() =>
      store.materials.map((material): MenuOption => {
        const label = make("span", { className: "named" }, swatch(material), nameOf(material));
        return [label, material.key];
      }),
    );
    this.maxDisplayLength = LONGEST_SHOWN;
  }

  override initView(): void {
    super.initView();
    this.dot = utils.dom.createSvgElement(utils.Svg.TSPAN, { class: "material-dot" });
    this.dot.textContent = "●\u00a0";
    this.getTextElement().prepend(this.dot);
  }

  /** A block may outlive its material, and is then marked as a problem. */
  protected override doClassValidation_(key?: string): string | null {
    return key ?? null;
  }

  protected override getText_(): string {
    const material = this.store.find(this.getValue() ?? "");
    return material ? nameOf(material) : "deleted material";
  }

  protected override render_(): void {
    const material = this.store.find(this.getValue() ?? "");
    if (this.dot) this.dot.style.fill = material ? coloursOf(material)[0] : "transparent";
    super.render_();
  }
}

/** Takes only a name that is free, and says why not. */
class NameField extends FieldTextInput {
  constructor(private readonly store: Store) {
    super("");
    this.maxDisplayLength = LONGEST_SHOWN;
    this.setSpellcheck(false);
    // A name from a file is shown as it is, and any problem with it is marked.
    this.setValidator((name) => {
      if (!this.isBeingEdited_) return name;
      return this.objectionTo(name) ? null : name.trim();
    });
  }

  protected override widgetDispose_(): void {
    const reason = this.objectionTo(this.htmlInput_?.value ?? "");
    if (reason && !this.isTextValid_) toast(reason);
    super.widgetDispose_();
  }

  private objectionTo(name: string): string | undefined {
    return objection(name, this.store.selected.key, this.store.materials);
  }
}

export function defineMaterialBlocks(store: Store): void {
  Blocks.particle = {
    init(this: BlockSvg): void {
      this.appendDummyInput().appendField<string>(new MaterialField(store), "PARTICLE");
      this.jsonInit({ output: VALUE, style: "materials", tooltip: "A material." });
    },
  };
  Blocks[TOP_BLOCK] = {
    init(this: BlockSvg): void {
      const second = new ColourField();
      // The second colour follows the first until it has been chosen for itself.
      const first = new ColourField((before, after) => {
        if (![before, shadeOf(before)].includes(second.getValue() ?? "")) return;
        second.setValue(store.selected.key === EMPTY ? after : shadeOf(after));
      });
      this.appendEndRowInput()
        .appendField("I am")
        .appendField(new NameField(store), "NAME")
        .appendField("coloured")
        .appendField(first, "COLOR")
        .appendField("and")
        .appendField(second, "COLOR2");
      this.appendEndRowInput().appendField("in every step, each grain of me does this:");
      this.appendStatementInput("THEN");
      this.setStyle("top");
      this.setDeletable(false);
      this.setTooltip("Click the name or a colour to change it. Only the blocks inside count.");
    },
  };
}
