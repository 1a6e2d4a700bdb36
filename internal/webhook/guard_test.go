package webhook

import (
	"net/netip"
	"strings"
	"testing"
)

// Nothing is dialled here.
func TestWhichAddressesAWebhookMayCall(t *testing.T) {
	strict := newGuard(nil)
	open := newGuard([]netip.Prefix{netip.MustParsePrefix("0.0.0.0/0"), netip.MustParsePrefix("::/0")})
	const public, private, never = "", "--webhook-allow", "link-local"
	for address, want := range map[string]string{
		"93.184.215.14": public, "2606:2800:21f::1": public, "64:ff9b::93.184.215.14": public,
		"127.0.0.1": private, "10.1.2.3": private, "192.168.1.1": private, "172.16.0.1": private, "100.64.0.1": private, "0.0.0.0": private,
		"::1": private, "::": private, "fd12::1": private, "::ffff:127.0.0.1": private, "64:ff9b::10.0.0.1": private,
		"169.254.1.1": never, "fe80::1%eth0": never, "::ffff:169.254.1.1": never, "64:ff9b::169.254.1.1": never,
	} {
		err := strict.check(netip.MustParseAddr(address))
		if (err == nil) != (want == public) || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", address, err, want)
		}
		if err := open.check(netip.MustParseAddr(address)); (err != nil) != (want == never) {
			t.Errorf("%s, with everything allowed: got %v", address, err)
		}
	}
}
