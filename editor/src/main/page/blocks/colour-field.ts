import { DropDownDiv, Field } from "blockly/core";
import { PALETTE } from "../model/palette";
import { make } from "../ui/dom";

/** A patch of colour that opens a palette, with the browser's own picker for any other colour. */
export class ColourField extends Field<string> {
  override SERIALIZABLE = true;

  constructor(private readonly onPick: (before: string, after: string) => void = () => {}) {
    super("#808080");
  }

  override initView(): void {
    this.createBorderRect_();
    this.fieldGroup_?.classList.add("colour-field");
  }

  protected override render_(): void {
    this.size_.width = 40;
    this.size_.height = 30;
    this.positionBorderRect_();
    this.getBorderRect().style.fill = this.getValue() ?? "";
  }

  protected override showEditor_(): void {
    const swatches = PALETTE.map((colour) => {
      const swatch = make("button", { ariaLabel: colour });
      swatch.ariaPressed = String(colour === this.getValue());
      swatch.style.background = colour;
      swatch.onclick = () => {
        this.pick(colour);
        DropDownDiv.hideIfOwner(this);
      };
      return swatch;
    });
    const other = make("input", { type: "color", value: this.getValue() ?? "" });
    other.oninput = () => this.pick(other.value);
    const label = make("label", {}, "Any other colour", other);
    DropDownDiv.getContentDiv().append(make("div", { className: "palette" }, ...swatches, label));
    DropDownDiv.setColour("#ffffff", "#c3c9d9");
    DropDownDiv.showPositionedByField(this);
  }

  private pick(colour: string): void {
    this.onPick(this.getValue() ?? "", colour);
    this.setValue(colour);
  }
}
