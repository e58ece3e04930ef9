// Package plain is the simplest breadth-first search, for tests to compare the
// engines with. It shares no code with them.
package plain

// Distances returns the number of moves that each board needs to reach a goal,
// for those that need at most limit. A board is a byte for each cell in reading
// order, with 0 for the blank.
func Distances(cols int, goal []int, limit int) map[string]int {
	distances := map[string]int{Key(goal): 0}
	for queue := []string{Key(goal)}; len(queue) > 0 && distances[queue[0]] < limit; queue = queue[1:] {
		from := queue[0]
		blank := 0
		for from[blank] != 0 {
			blank++
		}
		for _, cell := range []int{blank - cols, blank + cols, blank - 1, blank + 1} {
			if cell < 0 || cell >= len(from) || cell/cols != blank/cols && cell%cols != blank%cols {
				continue
			}
			next := []byte(from)
			next[blank], next[cell] = next[cell], 0
			if _, seen := distances[string(next)]; !seen {
				distances[string(next)] = distances[from] + 1
				queue = append(queue, string(next))
			}
		}
	}
	return distances
}

// Key returns tiles as a key of Distances.
func Key(tiles []int) string {
	key := make([]byte, len(tiles))
	for i, tile := range tiles {
		key[i] = byte(tile)
	}
	return string(key)
}

// Tiles is the inverse of Key.
func Tiles(key string) []int {
	tiles := make([]int, len(key))
	for i := range tiles {
		tiles[i] = int(key[i])
	}
	return tiles
}
