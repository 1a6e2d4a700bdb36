package webhook

import (
	"fmt"
	"net/netip"
	"slices"
	"syscall"

	"code.dny.dev/ssrf"
)

// nat64 holds the IPv6 addresses that a gateway turns into the IPv4 address in their last four bytes.
var nat64 = netip.MustParsePrefix("64:ff9b::/96")

// guard decides which addresses a webhook may call.
type guard struct {
	allowed []netip.Prefix
	public  *ssrf.Guardian
}

func newGuard(allowed []netip.Prefix) guard { return guard{allowed, ssrf.New()} }

// control runs for each connection, after the name was resolved. So a name cannot lead anywhere that an address could not.
func (g guard) control(_, address string, _ syscall.RawConn) error {
	target, err := netip.ParseAddrPort(address)
	if err != nil {
		return err
	}
	return g.check(target.Addr())
}

func (g guard) check(address netip.Addr) error {
	address = address.Unmap().WithZone("")
	if nat64.Contains(address) {
		address = netip.AddrFrom4([4]byte(address.AsSlice()[12:]))
	}
	switch {
	case address.IsLinkLocalUnicast() || address.IsLinkLocalMulticast():
		return fmt.Errorf("%s is a link-local address, which a webhook may never call", address)
	case slices.ContainsFunc(g.allowed, func(prefix netip.Prefix) bool { return prefix.Contains(address) }):
		return nil
	case g.public.SafeAddr(address) != nil:
		return fmt.Errorf("%s is not a public address; to call it, start the hub with --webhook-allow %s", address, netip.PrefixFrom(address, address.BitLen()))
	default:
		return nil
	}
}
