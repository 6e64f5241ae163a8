import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import type { PartyView } from "../../../shared/protocol/party.ts";
import { isOwnMachine } from "../../app/routes.ts";
import { text } from "../../text/text.ts";
import { Icon } from "../base/icon.tsx";
import { CopyLink, roomLink } from "./copy-link.tsx";

function QrCode({ link }: { readonly link: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(link, { border: 2 }), [link]);
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={text.value.party.qr}>
      <path d={modules} />
    </svg>
  );
}

interface InviteProps {
  readonly party: PartyView;
  readonly children: ComponentChildren;
}

export function Invite({ party, children }: InviteProps): JSX.Element {
  const words = text.value.party;
  const link = roomLink(party, "play");
  return (
    <section class="card invite">
      <QrCode link={link} />
      <div class="stack">
        <h2>{words.invite}</h2>
        <p class="room-code">{party.code}</p>
        <p class="link muted">{link}</p>
      </div>
      <CopyLink party={party} page="play" />
      {children}
    </section>
  );
}

/** Says so when friends could not open the invite link, and what would let them. */
export function ReachNotice({ party }: { readonly party: PartyView }): JSX.Element | undefined {
  const words = text.value.party;
  if (party.publicUrl || !(party.loopbackOnly || isOwnMachine(location.hostname))) return undefined;
  return (
    <p class="note">
      <Icon name="warning" />
      {party.loopbackOnly ? (
        <span>
          {words.loopback} <code>--host 0.0.0.0</code>
          {words.loopbackThen}
        </span>
      ) : (
        <span>{words.localLink}</span>
      )}
    </p>
  );
}
