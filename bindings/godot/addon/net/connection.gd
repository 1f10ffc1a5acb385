extends RefCounted
## One end of a connection that a [NearhandMultiplayer] has, and the pace of its messages.
##
## A WebSocket drops what overflows its 64 kB buffers, so a cap for each frame is not enough when
## the line is slow or the client is busy. The client reports what it has read, and the server
## keeps only so far ahead of that.

## About what the engine and the transport add to a message.
const OVERHEAD_BYTES := 16
const BYTES_BETWEEN_REPORTS := 4096

## The detector that it controls, which may have been freed.
var detector: Variant
## Tells a client's repeated greeting from the start of a new connection.
var token: int
## On a server, the area that its interest is limited to, or 0.
var area := 0

# On a server, sent and not yet reported. On a client, read and not yet reported.
var _unreported := 0


func _init(controlled: Node, greeting_token: int) -> void:
	detector = controlled
	token = greeting_token


## How many bytes may be sent now. Zero lifts either cap.
func room(per_frame: int, unread: int) -> int:
	var most := per_frame if per_frame > 0 else 0x7FFFFFFF
	return mini(most, maxi(unread, 2 * BYTES_BETWEEN_REPORTS) - _unreported) if unread > 0 else most


## Call for each of the server's messages, at both ends.
func count(message: PackedByteArray) -> void:
	_unreported += message.size() + OVERHEAD_BYTES


## On a client, the bytes to report as read, or 0 if there are too few.
func take_report() -> int:
	var bytes := _unreported if _unreported >= BYTES_BETWEEN_REPORTS else 0
	_unreported -= bytes
	return bytes


## On a server, accepts such a report.
func accept_report(bytes: int) -> void:
	_unreported -= clampi(bytes, 0, _unreported)
