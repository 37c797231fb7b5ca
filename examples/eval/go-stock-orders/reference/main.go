package main

import (
	"encoding/json"
	"io"
	"log"
	"maps"
	"net/http"
	"os"
	"slices"
	"sync"
)

type object = map[string]any

type line struct {
	SKU      string
	Quantity int
}

type order struct {
	totals map[string]int
	status string
}

var (
	mutex   sync.Mutex
	stock   = map[string]int{}
	orders  = map[string]*order{}
	badBody = object{"error": "wrong body"}
	unknown = object{"error": "not found"}
)

func totalsOf(lines []line) map[string]int {
	totals := map[string]int{}
	for _, line := range lines {
		totals[line.SKU] += line.Quantity
	}
	return totals
}

func getStock(sku string, _ []byte) (int, object) {
	if available, known := stock[sku]; known {
		return 200, object{"sku": sku, "available": available}
	}
	return 404, unknown
}

func putStock(sku string, body []byte) (int, object) {
	var given struct{ Available *int }
	if json.Unmarshal(body, &given) != nil || given.Available == nil || *given.Available < 0 {
		return 400, badBody
	}
	stock[sku] = *given.Available
	return getStock(sku, nil)
}

func putOrder(id string, body []byte) (int, object) {
	var given struct{ Lines []line }
	isWrong := func(l line) bool { return l.SKU == "" || l.Quantity < 1 || l.Quantity > 1_000_000 }
	if json.Unmarshal(body, &given) != nil || len(given.Lines) == 0 || slices.ContainsFunc(given.Lines, isWrong) {
		return 400, badBody
	}
	totals := totalsOf(given.Lines)
	if earlier := orders[id]; earlier != nil {
		if !maps.Equal(earlier.totals, totals) {
			return 422, object{"error": "this id is another order's"}
		}
		return 200, object{"id": id, "status": earlier.status}
	}
	if short := shortOf(given.Lines); len(short) > 0 {
		return 409, object{"short": short}
	}
	for sku, quantity := range totals {
		stock[sku] -= quantity
	}
	orders[id] = &order{totals, "reserved"}
	return 201, object{"id": id, "status": "reserved"}
}

func cancelOrder(id string, _ []byte) (int, object) {
	order := orders[id]
	if order == nil {
		return 404, unknown
	}
	if order.status == "reserved" {
		for sku, quantity := range order.totals {
			stock[sku] += quantity
		}
	}
	order.status = "cancelled"
	return 200, object{"id": id, "status": order.status}
}

func route(pattern string, handle func(name string, body []byte) (int, object)) {
	http.HandleFunc(pattern, func(response http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		mutex.Lock()
		status, answer := handle(request.PathValue("name"), body)
		mutex.Unlock()
		response.Header().Set("Content-Type", "application/json")
		response.WriteHeader(status)
		json.NewEncoder(response).Encode(answer)
	})
}

func main() {
	route("GET /stock/{name}", getStock)
	route("PUT /stock/{name}", putStock)
	route("PUT /orders/{name}", putOrder)
	route("DELETE /orders/{name}", cancelOrder)
	log.Fatal(http.ListenAndServe("127.0.0.1:"+os.Getenv("PORT"), nil))
}
