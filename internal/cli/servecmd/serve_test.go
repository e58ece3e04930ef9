package servecmd

import (
	"net"
	"strings"
	"testing"
)

func TestAnAddressWithoutAHostStaysOnThisMachine(t *testing.T) {
	for addr, want := range map[string]string{
		"8080":           "127.0.0.1 8080",
		":8080":          "127.0.0.1 8080",
		"0.0.0.0:0":      "0.0.0.0 0",
		"[::1]:80":       "::1 80",
		"localhost":      " ",
		"localhost:http": " ",
		":65536":         " ",
	} {
		host, port, err := splitAddr(addr)
		if got := host + " " + port; got != want || (err != nil) != (want == " ") {
			t.Errorf("%q: got %q, %v; want %q", addr, got, err, want)
		}
	}
}

func TestAPortInUseGetsAPlainMessage(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	host, port, _ := splitAddr(taken.Addr().String())
	_, err = net.Listen("tcp", taken.Addr().String())
	if got := listenError(host, port, err).Error(); !strings.HasPrefix(got, "port "+port+" is already in use;") {
		t.Errorf("got %q", got)
	}
}
