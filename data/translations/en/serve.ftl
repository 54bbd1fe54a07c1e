help-serve = Start the web page on this machine and open it; `lifeplus` alone does the same
help-serve-host = The address to listen on; 0.0.0.0 lets other machines in (default: 127.0.0.1)
help-serve-port = The port; 0 takes any free one (default: the first free one from 8323)
help-serve-no-open = Do not open a browser

serve-ready = Life+ is at { $url } (Ctrl-C stops it)
serve-public = listening on { $address }: anyone who can reach this machine can use the page
serve-network = Other devices on this network: { $url }
serve-no-browser = could not start a browser; open the address yourself
serve-port-busy = port { $port } is in use; choose another with --port
serve-foreign = Life+ answers only its own page, at its own address.
serve-bad-request = the request is not understood: { $reason }
serve-request-too-large = the request is past the limit of { $limit } KiB
serve-bad-frame = a small board is at most { $limit } squares a side, with one of ".", "w" and "b" for each square
serve-too-many-frames = the frames asked for are past the limit of { $limit } squares in all
