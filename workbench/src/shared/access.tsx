// What the reader's key allows, and what the service has installed.

import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Schemas } from "@/api/client";

type Service = Schemas["Service"];
const ROLES: Service["role"][] = ["read", "edit", "admin"];

export const ServiceContext = createContext<Service | undefined>(undefined);
export const useService = () => useContext(ServiceContext) as Service; // no page is drawn before it is known

export function useRole(role: Service["role"]): boolean {
  return ROLES.indexOf(useService().role) >= ROLES.indexOf(role);
}

/** Controls that are shown only to a key that may use them. */
export function Allowed({ to = "edit", children }: { to?: Service["role"]; children: ComponentChildren }) {
  return useRole(to) ? children : null;
}
