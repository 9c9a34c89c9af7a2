package web

import (
	"net/http"

	"github.com/labstack/echo/v4"
	"golang.org/x/net/websocket"
)

// knock opens a WebSocket and closes it. A page that has lost the box tries the
// link this way, because it is the only connection that Chromium stops opening
// when told to. The handshake has to succeed, or Chromium holds later ones back.
func knock(c echo.Context) error {
	// An HTTP/2 request has no connection of its own to take over.
	if !c.IsWebSocket() || c.Request().ProtoMajor != 1 {
		return c.NoContent(http.StatusUpgradeRequired)
	}
	websocket.Server{Handler: func(conn *websocket.Conn) { _ = conn.Close() }}.ServeHTTP(c.Response(), c.Request())
	return nil
}
