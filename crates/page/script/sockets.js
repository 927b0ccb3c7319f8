// The WebSocket to a room. The policy of an exported page allows none.

/** The page's own address, if a room has given it out. */
function ownRoom() {
  return "room" in element("cargo").dataset ? location.origin + location.pathname : undefined;
}

/** `wake` is called after each event. crates/ui/src/platform/page/script.rs says what the events are. */
function makeSockets(wake) {
  const sockets = new Map();
  let made = 0;
  return {
    ownRoom,

    connect(url) {
      const [socket, events] = [new WebSocket(url), []];
      const report = (bytes) => {
        events.push(bytes);
        wake();
      };
      socket.binaryType = "arraybuffer";
      socket.onopen = () => report(Uint8Array.of(0));
      socket.onclose = () => report(Uint8Array.of());
      socket.onmessage = ({ data }) => {
        const bytes = new Uint8Array(1 + data.byteLength).fill(1);
        bytes.set(new Uint8Array(data), 1);
        report(bytes);
      };
      sockets.set(++made, { socket, events });
      return made;
    },

    sendOn(number, message) {
      const { socket } = sockets.get(number);
      if (socket.readyState === WebSocket.OPEN) socket.send(message);
    },

    nextSocketEvent: (number) => sockets.get(number).events.shift(),

    disconnect(number) {
      sockets.get(number).socket.close();
      sockets.delete(number);
    },
  };
}
