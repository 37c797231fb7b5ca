import { LastingFault, messageOf } from "@floorforge/contracts";
import { z } from "zod";
import type { Meter } from "../meter.ts";
import type { ModelName } from "../providers/catalog.ts";
import type { Answer } from "../providers/provider.ts";
import type { GatewaySettings } from "../settings.ts";
import type { ModelRequest, RoutingEvent } from "../types.ts";
import { Breaker, OPEN_MS } from "./breaker.ts";
import { Connection } from "./connection.ts";
import { nameInOpenClaw, runTurn } from "./turn.ts";

const ModelList = z.object({ models: z.array(z.object({ provider: z.string(), id: z.string() })) });

export function openRoute(settings: GatewaySettings, home: string, onEvent: (event: RoutingEvent) => void = () => {}) {
  const gateway = `the OpenClaw gateway at ${new URL(settings.url).host}`;
  const breaker = new Breaker();
  const connection = new Connection(settings, home, () =>
    onEvent({ type: "gateway.connected", message: `Connected to ${gateway}` }),
  );
  let turnsUnderWay = 0;

  return {
    /**
     * Undefined when the call should go direct instead. With nowhere else to go, an open breaker is a lasting fault, so
     * that the goal waits; the next call comes from a person's resume, and is tried at once.
     */
    async call(
      request: ModelRequest,
      signal: AbortSignal,
      meter: Meter,
      canGoDirect: boolean,
    ): Promise<Answer | undefined> {
      if (breaker.isOpen && canGoDirect) return undefined;
      const { epoch } = breaker;
      turnsUnderWay += 1;
      try {
        const answer = await runTurn(await connection.client(signal, !canGoDirect), settings, {
          request,
          signal,
          meter,
        });
        if (breaker.succeeded()) onEvent({ type: "breaker.closed", message: `Calls go through ${gateway} again` });
        return answer;
      } catch (fault) {
        signal.throwIfAborted();
        if (breaker.failed(epoch)) {
          const then = canGoDirect ? `Calls go direct for ${OPEN_MS / 1000} s` : "Goals wait until they are resumed";
          onEvent({ type: "breaker.opened", message: `${messageOf(fault)}. ${then}` });
        }
        // An attempt that cost something ends here, so that the next one gets a reservation of its own.
        if (canGoDirect && !meter.started) return undefined;
        if (canGoDirect || !breaker.isOpen || fault instanceof LastingFault) throw fault;
        throw new LastingFault(
          `${messageOf(fault)}: get it working and resume, or set a provider's key and AGENT_ROUTING_MODE=gateway`,
        );
      } finally {
        turnsUnderWay -= 1;
        if (breaker.isOpen && turnsUnderWay === 0) connection.close();
      }
    },

    /** Connects, and checks that the gateway offers the models, without paying for a token. */
    async probe(wanted: ModelName[], signal: AbortSignal): Promise<void> {
      const client = await connection.client(signal, false);
      const { models } = ModelList.parse(await client.request("models.list", {}, { signal }));
      const missing = wanted.filter((one) => {
        const { provider, model } = nameInOpenClaw(one);
        return !models.some((offered) => offered.provider === provider && offered.id === model);
      });
      if (missing.length === 0) return;
      throw new LastingFault(
        `Set ${missing.map(({ id }) => id).join(" and ")} up in ${gateway}, or set FORGE_MODEL to a model that it has`,
      );
    },

    close: () => connection.close(),
  };
}
