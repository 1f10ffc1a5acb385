extends RefCounted
## A client's round trip, as its server's transport has measured it.

## For a transport that measures none.
const USUAL_SECONDS := 0.2
## A client can make its round trip as long as it likes, and would gain reach by that.
const MAX_SECONDS := 1.0


## In seconds, with room for its jitter.
static func of(transport: MultiplayerPeer, peer: int) -> float:
	var enet := transport as ENetMultiplayerPeer
	var remote := enet.get_peer(peer) if enet != null else null
	if remote == null:
		return USUAL_SECONDS
	var mean := remote.get_statistic(ENetPacketPeer.PEER_ROUND_TRIP_TIME)
	var jitter := remote.get_statistic(ENetPacketPeer.PEER_ROUND_TRIP_TIME_VARIANCE)
	return minf((mean + 2.0 * jitter) / 1000.0, MAX_SECONDS)
