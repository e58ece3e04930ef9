package web

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"time"
)

const (
	classic         = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	classicSolution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	// endless asks to go on shortening a large board's solution for as long as is allowed.
	endless = `{"seconds": 60, "board": "35 34 33 32 31 30/29 28 27 26 25 24/23 22 21 20 19 18/17 16 15 14 13 12/11 10 9 8 7 6/5 4 3 1 2 0"}`
)

func TestMain(m *testing.M) {
	cache, err := os.MkdirTemp("", "ninefold-web")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(cache)
	os.Setenv("NINEFOLD_CACHE", cache)
	m.Run()
}

// A testServer is a real server on a loopback port of its own.
type testServer struct {
	testing.TB
	url  string
	stop func() error
}

func startServer(t testing.TB, opts Options) testServer {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- Serve(ctx, listener, opts) }()
	stop := sync.OnceValue(func() error {
		cancel()
		return <-ended
	})
	t.Cleanup(func() { stop() })
	return testServer{t, "http://" + listener.Addr().String(), stop}
}

// open posts to a route, and returns as soon as the answer starts.
func (s testServer) open(route, accept, body string) *http.Response {
	s.Helper()
	request, err := http.NewRequest(http.MethodPost, s.url+"/api/v1/"+route, strings.NewReader(body))
	if err != nil {
		s.Fatal(err)
	}
	request.Header.Set("Accept", accept)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.Fatal(err)
	}
	s.Cleanup(func() { response.Body.Close() })
	return response
}

func (s testServer) post(route, body string) (int, string) {
	s.Helper()
	response := s.open(route, "*/*", body)
	answer, err := io.ReadAll(response.Body)
	if err != nil {
		s.Fatal(err)
	}
	return response.StatusCode, string(answer)
}

func TestGuard(t *testing.T) {
	handler := newHandler(Options{Hosts: []string{"puzzles.test"}}.withDefaults())
	for _, c := range []struct {
		host, header, value string
		want                int
	}{
		{"localhost:9981", "", "", 200},
		{"[::1]:9981", "", "", 200},
		{"Puzzles.test", "", "", 200},
		{"other.test:9981", "", "", 403},
		{"localhost.other.test", "", "", 403},
		{"127.0.0.1:9981", "Origin", "http://127.0.0.1:9981", 200},
		{"127.0.0.1:9981", "Origin", "http://127.0.0.1:1234", 403},
		{"127.0.0.1:9981", "Origin", "null", 403},
		{"127.0.0.1:9981", "Sec-Fetch-Site", "cross-site", 403},
	} {
		request := httptest.NewRequest(http.MethodPost, "/api/v1/slide/scramble", nil)
		request.Host = c.host
		request.Header.Set(cmp.Or(c.header, "Accept"), c.value)
		answer := httptest.NewRecorder()
		handler.ServeHTTP(answer, request)
		if answer.Code != c.want || answer.Header().Get("Content-Security-Policy") != contentPolicy {
			t.Errorf("%+v: got %d, %v", c, answer.Code, answer.Header())
		}
	}
}

func TestEveryFileOfThePageIsServedAndCanBeRevalidated(t *testing.T) {
	get := func(path, etag string) *httptest.ResponseRecorder {
		request, answer := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
		request.Header.Set("If-None-Match", etag)
		servePage(answer, request)
		return answer
	}
	fs.WalkDir(pageFiles, "page", func(name string, entry fs.DirEntry, _ error) error {
		path := strings.TrimPrefix(name, "page")
		if entry.IsDir() {
			return nil
		}
		first := get(path, "")
		if again := get(path, first.Header().Get("ETag")); first.Code != 200 || first.Header().Get("Content-Type") == "" || again.Code != 304 {
			t.Errorf("%s: %d with %v, then %d", path, first.Code, first.Header(), again.Code)
		}
		return nil
	})
	for path, want := range map[string]int{"/": 200, "/js": 404, "/missing.js": 404} {
		if got := get(path, "").Code; got != want {
			t.Errorf("%s: got %d, want %d", path, got, want)
		}
	}
}

func TestAFullGateRefusesAndThenRecovers(t *testing.T) {
	a := newAPI(Options{}.withDefaults())
	g := a.routes["/api/v1/slide/solve"].gate
	g.patience = time.Millisecond
	solve := func() *httptest.ResponseRecorder {
		answer := httptest.NewRecorder()
		a.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "/api/v1/slide/solve", strings.NewReader(`{"board":"1 2/0 3"}`)))
		return answer
	}
	for name, slots := range map[string]chan struct{}{"turns": g.turns, "places": g.places} {
		for range cap(slots) {
			slots <- struct{}{}
		}
		if got := solve(); got.Code != 503 || got.Header().Get("Retry-After") == "" || !strings.Contains(got.Body.String(), `"busy"`) {
			t.Errorf("with no %s: %d %s", name, got.Code, got.Body)
		}
		for range cap(slots) {
			<-slots
		}
		if got := solve(); got.Code != 200 {
			t.Errorf("with %s again: %d %s", name, got.Code, got.Body)
		}
	}
}

func TestAClosedConnectionEndsItsSearch(t *testing.T) {
	s := startServer(t, Options{})
	// There are two turns. Were these searches to run on, the third would be refused
	// for a minute; a slow machine may refuse it for a moment.
	for range 3 {
		response := s.open("slide/solve", jsonLines, endless)
		for tries := 0; response.StatusCode == 503 && tries < 10; tries++ {
			response = s.open("slide/solve", jsonLines, endless)
		}
		if response.StatusCode != 200 {
			t.Fatalf("got %s", response.Status)
		}
		if code, answer := s.post("sudoku/solve", `{"puzzle":"`+classic+`"}`); code != 200 || !strings.Contains(answer, classicSolution) {
			t.Errorf("during the search: %d %s", code, answer)
		}
		response.Body.Close()
	}
}

func TestShuttingDownTellsTheSearchesClients(t *testing.T) {
	s := startServer(t, Options{})
	lines := bufio.NewScanner(s.open("slide/solve", jsonLines, endless).Body)
	if err := s.stop(); err != nil {
		t.Fatal(err)
	}
	var statuses []string
	for lines.Scan() {
		var line refusal
		if err := json.Unmarshal(lines.Bytes(), &line); err != nil {
			t.Fatal(err)
		}
		statuses = append(statuses, string(line.Status))
	}
	if got := strings.Join(statuses, " "); !strings.HasPrefix(got, "searching") || !strings.HasSuffix(got, "busy") {
		t.Errorf("the statuses were %q", got)
	}
}

func TestTheTimeLimitGivesAReport(t *testing.T) {
	s := startServer(t, Options{Timeout: time.Nanosecond})
	for route, body := range map[string]string{
		"slide/solve":     `{"board":"8 6 7/2 5 4/3 0 1"}`,
		"sudoku/generate": `{"size":25}`,
	} {
		if code, answer := s.post(route, body); code != 503 || !strings.Contains(answer, `"status":"timeout"`) {
			t.Errorf("%s: %d %s", route, code, answer)
		}
	}
}
