import { Component, type JSX } from "preact";

/** A screen reader announces what arrives in a live region, and not what the region came with. */
const AFTER_MS = 300;

/** Says to a screen reader what others see by the chip's appearing. A class, as hooks would add to every site's script. */
export class Spoken extends Component<{ text: string }, { isDue: boolean }> {
  override componentDidMount(): void {
    setTimeout(() => this.setState({ isDue: true }), AFTER_MS);
  }

  override render(): JSX.Element {
    return (
      <span role="status" class="unseen">
        {this.state.isDue && this.props.text}
      </span>
    );
  }
}
