// The set-up screen's way in to the See cards.

export { SeeCardsButton } from "../../see-cards/button.js";
