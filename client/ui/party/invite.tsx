import type { ComponentChildren, JSX } from "preact";
import type { PartyView } from "../../../shared/protocol/party.ts";
import { isOwnMachine } from "../../app/routes.ts";
import { t } from "../../text/text.ts";
import { Icon } from "../base/icon.tsx";
import { QrCode } from "../base/qr-code.tsx";
import { CopyLink, roomLink } from "./copy-link.tsx";

interface InviteProps {
  readonly party: PartyView;
  readonly children: ComponentChildren;
}

/** Shows the link that gives a seat, or the watch link to a spectator. */
export function Invite({ party, children }: InviteProps): JSX.Element {
  const page = party.invite ? "play" : "watch";
  const link = roomLink(party, page);
  return (
    <section class="card invite">
      <QrCode link={link} label={party.invite ? t("party.qr") : t("party.watchQr")} />
      <div class="stack">
        <h2>{party.invite ? t("party.invite") : t("party.inviteToWatch")}</h2>
        {party.invite && <p class="room-code">{party.invite.short}</p>}
        <p class="link muted">{link}</p>
      </div>
      <CopyLink party={party} page={page} />
      {children}
    </section>
  );
}

/** Says so when friends could not open the invite link, and what would let them. */
export function LoopbackNotice({ party }: { readonly party: PartyView }): JSX.Element | undefined {
  if (party.publicUrl || !(party.loopbackOnly || isOwnMachine(location.hostname))) return undefined;
  return (
    <p class="note">
      <Icon name="warning" />
      {party.loopbackOnly ? (
        <span>
          {t("party.loopback")} <code>--host 0.0.0.0</code>
          {t("party.loopbackThen")}
        </span>
      ) : (
        <span>{t("party.localLink")}</span>
      )}
    </p>
  );
}
