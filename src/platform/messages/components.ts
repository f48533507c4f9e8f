import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIButtonComponentWithCustomId,
  ButtonStyle,
  ComponentType,
} from 'discord-api-types/v10';
import { chunks } from '../../lists.js';

export type Row = APIActionRowComponent<APIButtonComponent>;
export type Button = APIButtonComponentWithCustomId;

function styled(style: Button['style']): (id: string, label: string, enabled?: boolean) => Button {
  return (id, label, enabled = true) => ({
    type: ComponentType.Button,
    style,
    custom_id: id,
    label,
    disabled: enabled ? undefined : true,
  });
}

export const button = styled(ButtonStyle.Secondary);
export const mainButton = styled(ButtonStyle.Primary);
export const dangerButton = styled(ButtonStyle.Danger);

export function row(...buttons: APIButtonComponent[]): Row {
  return { type: ComponentType.ActionRow, components: buttons };
}

/** Discord's limit. */
const BUTTONS_IN_A_ROW = 5;

/** As many rows as the buttons need. */
export function rows(...buttons: APIButtonComponent[]): Row[] {
  return chunks(buttons, BUTTONS_IN_A_ROW).map((some) => row(...some));
}
