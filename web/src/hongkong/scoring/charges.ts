import { t } from "../../shared/messages";
import type { Charge } from "../types";

/** How a loser's payment comes about: "2 × 2 for the discard × 2 as East". */
export function explainCharge({ base, reasons }: Charge, pot = 0): string {
  const steps = reasons.map((reason) => t(`charge.${reason}`, { base }));
  const doubles = steps.every((step) => step.startsWith("×"));
  const parts = [...(doubles ? [t("charge.base", { base })] : []), ...steps];
  return [...parts, ...(pot ? [t("charge.pot", { pot })] : [])].join(" ").trim();
}
