# Client and host each link the messages, and neither sees the other's headers.
add_subdirectory(messages)
add_subdirectory(client)
add_subdirectory(host)
