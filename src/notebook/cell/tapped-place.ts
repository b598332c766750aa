/** Where a listing was tapped. The editor that replaces it wraps lines elsewhere, so x and y will not do. */
export interface TappedPlace {
  /** The number of characters before it. */
  readonly offset: number;
  /** How far it is below the top of the listing's box, in pixels. */
  readonly depth: number;
}

export function tappedPlace(listing: Element, { clientX: x, clientY: y }: MouseEvent): TappedPlace {
  // Firefox has only the first of these, and Safari only the second.
  const position = document.caretPositionFromPoint?.(x, y);
  const caret = position ? undefined : document.caretRangeFromPoint?.(x, y);
  const before = new Range();
  before.setStart(listing, 0);
  before.setEnd(
    position?.offsetNode ?? caret?.startContainer ?? listing,
    position?.offset ?? caret?.startOffset ?? 0,
  );
  return { offset: String(before).length, depth: y - listing.getBoundingClientRect().top };
}
