// Folders with `export`, `internal` and `forward`, and the identities of what they declare.

// --- main.aug
import price and Ticket from transit
import zoneCount from transit.zones
print(value=price(zones=zoneCount()))
// STDOUT: 540
print(value=price())
// STDOUT: 180
print(value=Ticket(cents=1))
// STDOUT: <transit/fares.aug:Ticket>

// --- main.yaml
strict_modules: true

// --- transit/export.aug
export price from front
export Ticket from fares
internal fare from fares
export folder zones

// --- transit/front.aug
import fare from fares
forward price to fare

// --- transit/fares.aug
record Ticket(int cents)
fare(int zones = 1):
    return zones * _rate()
_rate():
    return 180

// --- transit/zones/export.aug
export zoneCount from map

// --- transit/zones/map.aug
zoneCount():
    return 3
