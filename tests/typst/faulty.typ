#import "@local/mazec:0.1.0": mazes
#show: mazes

```maze
S#G
```
