//go:build linux

package system

import (
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"

	"github.com/skephub/skep/internal/store/storetest"
	"github.com/skephub/skep/internal/testkit"
)

// postgres is a server of the test's own, in a folder of its own.
type postgres struct {
	t            testing.TB
	bin, folder  string
	port         int
	unprivileged *syscall.Credential // PostgreSQL refuses to run as root.
}

func startPostgres(t testing.TB) *postgres {
	t.Helper()
	storetest.NeedPostgres(t) // That server is left alone, but it shows that PostgreSQL is wanted.
	programs, _ := filepath.Glob("/usr/lib/postgresql/*/bin/pg_ctl")
	if onPath, err := exec.LookPath("pg_ctl"); err == nil {
		programs = append(programs, onPath)
	}
	if len(programs) == 0 {
		t.Fatal("this test runs a PostgreSQL of its own, and needs pg_ctl on PATH")
	}
	folder, err := os.MkdirTemp("", "skep-postgres-") //nolint:usetesting // Another user cannot enter t.TempDir.
	testkit.Must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	p := &postgres{t: t, bin: filepath.Dir(programs[len(programs)-1]), folder: folder, port: freePort()}
	if os.Geteuid() == 0 {
		nobody, err := user.Lookup("nobody")
		testkit.Must(t, err)
		uid, _ := strconv.Atoi(nobody.Uid)
		gid, _ := strconv.Atoi(nobody.Gid)
		p.unprivileged = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		testkit.Must(t, os.Chown(folder, uid, gid))
	}
	p.run("initdb", "--username=skep", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
	p.start()
	t.Cleanup(func() { p.stop("immediate") })
	return p
}

// freePort looks below the ports that the kernel hands out, so that nothing takes it during a restart.
func freePort() int {
	for {
		port := 20000 + rand.IntN(10000)
		if listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port)); err == nil {
			_ = listener.Close()
			return port
		}
	}
}

func (p *postgres) address() string {
	return fmt.Sprintf("postgres://skep@127.0.0.1:%d/postgres?sslmode=disable", p.port)
}

// start turns fsync off, which only a failure of the whole machine would show.
func (p *postgres) start() {
	p.run("pg_ctl", "start", "--log=log", fmt.Sprintf("--options=-h 127.0.0.1 -p %d -k %s -c fsync=off", p.port, p.folder))
}

// stop takes "fast", which ends each connection in order, or "immediate", which is a crash.
func (p *postgres) stop(mode string) { p.run("pg_ctl", "stop", "--mode="+mode) }

func (p *postgres) run(program string, args ...string) {
	p.t.Helper()
	cmd := exec.Command(filepath.Join(p.bin, program), append(args, "--pgdata=data")...)
	cmd.Dir, cmd.SysProcAttr = p.folder, &syscall.SysProcAttr{Credential: p.unprivileged}
	if printed, err := cmd.CombinedOutput(); err != nil {
		p.t.Fatalf("%s: %v\n%s", cmd, err, printed)
	}
}
