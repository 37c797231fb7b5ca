import { useMutation } from "@tanstack/react-query";
import { ExternalLink, Play, Square } from "lucide-react";
import { useRef } from "react";
import { api } from "../api/gateway.ts";
import { useOwnMachine } from "../api/me.ts";
import { Failure } from "../ui/states.tsx";
import { useOpenGoal } from "./context.ts";

export function Preview() {
  const { id } = useOpenGoal().goal;
  const tries = useRef(0);
  const preview = useMutation({
    async mutationFn() {
      for (const own = ++tries.current; own === tries.current; ) {
        const { url } = await api.preview(id);
        if (url) return url;
      }
      return undefined;
    },
  });
  const stop = useMutation({
    mutationFn() {
      tries.current++;
      preview.reset();
      return api.endPreview();
    },
  });
  if (!useOwnMachine())
    return (
      <p className="muted">
        To try it in a sandbox: <code>floorforge preview {id}</code>
      </p>
    );
  const isOn = preview.isPending || preview.isSuccess;
  return (
    <>
      <div className="row">
        <button type="button" onClick={() => (isOn ? stop : preview).mutate()}>
          {isOn ? <Square /> : <Play />} {isOn ? "Stop the preview" : "Preview in a sandbox"}
        </button>
        {preview.isPending && <span className="muted">Waiting for its server…</span>}
        {preview.data && (
          <a className="button primary" href={preview.data} target="_blank" rel="noreferrer">
            <ExternalLink /> Open it
          </a>
        )}
      </div>
      <Failure error={preview.error ?? stop.error} />
    </>
  );
}
