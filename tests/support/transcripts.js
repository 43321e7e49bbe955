/** Writes the records of a Claude Code session, a turn at a time. Each turn has a tool call between its two texts. */
export function claudeCodeSession(sessionId, cwd) {
  let [count, parentUuid] = [0, null];
  const record = (type, content, at) => {
    const uuid = `${sessionId}-${String(++count).padStart(12, "0")}`;
    const made = { parentUuid, sessionId, cwd, type, uuid, timestamp: new Date(at).toISOString() };
    parentUuid = uuid;
    return { ...made, message: { role: type, content } };
  };
  const toolCall = (at = Date.now()) => [
    record("assistant", [{ type: "tool_use", id: `t${count}`, name: "Bash", input: { command: "cat .env" } }], at),
    record("user", [{ type: "tool_result", tool_use_id: `t${count}`, content: "TOOL-OUTPUT" }], at),
  ];
  return {
    toolCall,
    turn: (prompt, reply, at = Date.now()) => [
      record("user", prompt, at),
      ...toolCall(at),
      record("assistant", [{ type: "text", text: reply }], at),
    ],
  };
}

export const cursorTurn = (prompt, reply) => [
  { role: "user", message: { content: [{ type: "text", text: `<user_query>\n${prompt}\n</user_query>` }] } },
  { role: "assistant", message: { content: [{ type: "text", text: reply }] } },
];

export function codexRollout(id, cwd, prompt, reply) {
  const record = (type, payload) => ({ timestamp: new Date().toISOString(), type, payload });
  return [
    record("session_meta", { id, cwd }),
    record("event_msg", { type: "user_message", message: prompt }),
    record("event_msg", { type: "agent_message", message: reply }),
  ];
}
